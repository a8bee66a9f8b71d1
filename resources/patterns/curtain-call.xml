<!-- Upright bar lines cross the field from each side in turn, under thrown flowers. Each is hung just
     beyond where a ship can fly, so the boss must not sway. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">-58</direction>
          <speed>3.5</speed>
          <bullet label="needle"><actionRef label="left"/></bullet>
        </fire>
        <wait>600</wait>
        <fire>
          <direction type="absolute">58</direction>
          <speed>3.5</speed>
          <bullet label="needle"><actionRef label="right"/></bullet>
        </fire>
        <wait>600</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>70 - $rank * 42</wait>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>1.1 + $rank * 0.3</speed>
          <bullet label="star"/>
        </fire>
        <repeat>
          <times>9 + $rank * 32</times>
          <action>
            <fire>
              <direction type="sequence">360 / (10 + $rank * 32)</direction>
              <speed>1.1 + $rank * 0.3</speed>
              <bullet label="star"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>9999</times>
      <action>
        <wait>110</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9 + $rank * 0.5</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <wait>5</wait>
            <fire>
              <direction type="aim">$rand * 16 - 8</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="left">
    <wait>59</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>6.5</speed>
      <bullet label="needle"><actionRef label="left-hem"/></bullet>
    </fire>
    <vanish/>
  </action>
  <action label="left-hem">
    <repeat>
      <times>76</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed>0</speed>
          <bullet label="bar"><actionRef label="close"/></bullet>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
  <action label="right">
    <wait>59</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>6.5</speed>
      <bullet label="needle"><actionRef label="right-hem"/></bullet>
    </fire>
    <vanish/>
  </action>
  <action label="right-hem">
    <repeat>
      <times>76</times>
      <action>
        <fire>
          <direction type="absolute">-90</direction>
          <speed>0</speed>
          <bullet label="bar"><actionRef label="close"/></bullet>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
  <action label="close">
    <wait>90</wait>
    <changeSpeed><speed>0.6</speed><term>30</term></changeSpeed>
  </action>
</bulletml>
